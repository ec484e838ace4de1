# Stubs in the convention of compiled code. r13 is the heap pointer and rbp the shadow stack pointer; arguments follow
# in r12, rbx, r14, rsi and rdi. Results are the heap pointer in rax, then rdx and rcx. No register survives a call.

.section .text.tenon_stubs, "ax", @progbits

.macro STUB name
    .balign 16
    .globl \name
    .type \name, @function
\name:
.endm

# The code of a thunk, after the two words of Note [Headers].
.macro THUNK name, descriptor
    .balign 16
    .quad 0, \descriptor
    STUB \name
.endm

# Note [Entering the runtime]. Calls the Rust function in r12 with the arguments after it.
STUB tenon_enter
    mov [rip + {registers} + {heap}], r13
    mov [rip + {registers} + {shadow}], rbp
    mov [rip + {registers} + {machine_stack}], rsp
    mov rsp, [rip + {registers} + {system_stack}]
    mov rcx, rdi
    mov rdx, rsi
    mov rsi, r14
    mov rdi, rbx
    call r12
.Lleave:
    mov rsp, [rip + {registers} + {machine_stack}]
    mov rcx, rdx
    mov rdx, rax
    mov rax, [rip + {registers} + {heap}]
    ret

STUB tenon_start
    and rsp, -16
    mov [rip + {registers} + {system_stack}], rsp
    jmp .Lleave

# What a new coroutine returns into, with its action alone on its shadow stack. Only the main one's action returns.
STUB tenon_start_coroutine
    mov r13, rax
    mov rbp, [rip + {registers} + {shadow}]
    sub rbp, 8
    mov r12, [rbp]
    call [rip + {registers} + {run_action}]
    mov [rip + {registers} + {heap}], rax
    call {main_returned}

# The slow path of a heap check.
STUB tenon_collect
    lea r12, [rip + {heap_check_failed}]
    jmp tenon_enter_then_run

# Like `tenon_enter`, and then runs the action that the function returns, if it does.
STUB tenon_enter_then_run
    push rbp
    call tenon_enter
    pop rbp
    test rcx, rcx
    jnz 2f
    ret
2:  mov r13, rax
    mov r12, rdx
    jmp [rip + {registers} + {run_action}]

# Runs the action in r12 under a `HandlerFrame`. Returns its result and 0; a raise returns the exception and 1.
STUB tenon_try
    push [rip + {registers} + {handler}]
    push rbp
    push rbp
    mov [rip + {registers} + {handler}], rsp
    # An evaluated function of one argument is called through its own header.
    lea rax, [r12 - 2]
    test al, 7
    lea rcx, [rip + {registers} + {run_action}]
    cmovnz rax, rcx
    call [rax]
    add rsp, 16
    pop [rip + {registers} + {handler}]
    xor ecx, ecx
    ret

# Ends the update of an old or static thunk (r12), whose header already holds its value (rbx).
STUB tenon_update_old
    mov rax, [rip + {registers} + {remembered}]
    mov [rax], r12
    add rax, 8
    mov [rip + {registers} + {remembered}], rax
    cmp r12, [rip + {registers} + {awaited}]
    je 2f
    mov rax, r13
    mov rdx, rbx
    ret
2:  lea r12, [rip + {awaited_thunk_updated}]
    call .Lenter_keeping_rbx
    ret

# Like `tenon_enter_then_run`, but keeps rbx as a root and returns it. Wants the stack as it is after a push.
.Lenter_keeping_rbx:
    sub rsp, 8
    mov [rbp], rbx
    push rbp
    add rbp, 8
    call tenon_enter_then_run
    pop rbp
    add rsp, 8
    mov rdx, [rbp]
    ret

# Note [Chains of updates]. Stands in for the code of the thunk in r12, which is forced in tail position.
STUB tenon_tail_force
    mov rcx, [r12]
    cmp qword ptr [rbp - 8], offset tenon_last_call + 10
    jne 2f
    .irp code, tenon_black_hole, tenon_frozen, tenon_indirection
    cmp rcx, offset \code
    je 2f
    .endr
    mov rax, r13
    mov rdx, r12
    ret
2:  jmp rcx

# Ends a thunk (r12) whose last call gave another thunk (rbx). An old one may be awaited, so it waits for the value.
STUB tenon_forward_thunk
    cmp r12, r13
    jae 2f
    mov qword ptr [r12], offset tenon_indirection
    mov [r12 + 8], rbx
    mov r12, rbx
    jmp .Levaluate
2:  add r12, 2
    mov [rbp], r12
    push rbp
    add rbp, 8
    mov r12, rbx
    call .Levaluate
    pop rbp
    mov r13, rax
    mov rbx, rdx
    mov r12, [rbp]
    sub r12, 2
    mov [r12], rbx
    jmp tenon_update_old

THUNK tenon_black_hole, {no_fields}
    jmp .Lbusy

THUNK tenon_frozen, {one_field}
.Lbusy:
    mov rbx, r12
    lea r12, [rip + {enter_busy_thunk}]
    call .Lenter_keeping_rbx
    mov r13, rax
    mov r12, rdx
    jmp .Levaluate

THUNK tenon_indirection, {indirection}
    mov r12, [r12 + 8]
.Levaluate:
    mov rax, r13
    mov rdx, r12
    test dl, 7
    jnz 2f
    mov rdx, [r12]
    test dl, 7
    jnz 2f
    jmp rdx
2:  ret

THUNK tenon_rethrow, {one_field}
    mov rbx, [r12 + 8]
    lea r12, [rip + {raise}]
    jmp tenon_enter

THUNK tenon_freed, {freed}
    push rbp
    call {use_of_freed_memory}

# A partial application: the function, one argument, and how many more it takes. Its code's descriptor says
# whether the argument is a value.
THUNK tenon_partial_word, {partial_word}
    jmp tenon_partial_value

THUNK tenon_partial_value, {partial_value}
    and r12, -8
    mov rcx, [r12 + 24]
    sub rcx, 7
    jb 4f
    lea rdx, [rip + {overflow}]
    jz 3f
2:  mov rax, [rdx + 8 * rcx - 8]
    mov [rdx + 8 * rcx], rax
    dec rcx
    jnz 2b
3:  mov [rdx], r15
4:  mov r15, r9
    mov r9, r8
    mov r8, rdi
    mov rdi, rsi
    mov rsi, r14
    mov r14, rbx
    mov rbx, [r12 + 16]
    mov r12, [r12 + 8]
    mov rax, r12
    and rax, -8
    jmp [rax]

# Called from C, with a stable pointer to a Haskell function in eax.
STUB tenon_callback
    mov r10, [rip + {registers} + {stable_pointers}]
    mov rax, [r10 + 8 * rax - 8]
    jmp tenon_call_in

# Called from C, with a Haskell function in rax: Note [Callback frames].
STUB tenon_call_in
    sub rsp, 15 * 8
    .set position, 0
    .irp register, rdi, rsi, rdx, rcx, r8, r9
    mov [rsp + position], \register
    .set position, position + 8
    .endr
    .irp register, xmm0, xmm1, xmm2, xmm3, xmm4, xmm5, xmm6, xmm7
    movq qword ptr [rsp + position], \register
    .set position, position + 8
    .endr
    mov rdx, rsp
    .irp register, rbx, rbp, r12, r13, r14, r15
    push \register
    .endr
    push [rip + {registers} + {shadow}]
    push [rsp]
    mov rbx, rdx
    mov r12, rax
    mov r13, [rip + {registers} + {heap}]
    mov rbp, [rsp]
    call [rip + {registers} + {run_callback}]
    mov [rip + {registers} + {heap}], rax
    pop rax
    pop [rip + {registers} + {shadow}]
    .irp register, r15, r14, r13, r12, rbp, rbx
    pop \register
    .endr
    mov rax, [rsp]
    movq xmm0, qword ptr [rsp + 6 * 8]
    add rsp, 15 * 8
    ret

# Where a fault in a guard page resumes. No register can be trusted.
STUB tenon_stack_overflow
    mov rsp, [rip + {registers} + {system_stack}]
    call {overflow_stack}
    jmp .Lleave

# A static object, after its mask of constants.
.section .rodata.tenon_last_call, "a", @progbits
    .balign 8
    .globl tenon_last_call
tenon_last_call:
    .quad 0, {empty_record}

.text
