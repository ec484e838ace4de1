/* Runs each function of the table `tests` on the same fresh memory, and writes out what it leaves there. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MEMORY_BYTES = 512 };

extern void *tests[];
void enter(void *function, void *memory);

__asm__("enter: push %rbx; push %rbp; push %r12; push %r13; push %r14; push %r15; push %rax\n"
        "mov %rsi, %r13; call *%rdi\n"
        "pop %rax; pop %r15; pop %r14; pop %r13; pop %r12; pop %rbp; pop %rbx; ret");

/* Has more arguments than registers, and checks that the stack is aligned. */
uint64_t mix(uint64_t a, double x, uint64_t b, uint64_t c, float y, uint64_t d, uint64_t e, uint64_t f, uint64_t g,
             uint64_t h) {
  if ((uintptr_t)__builtin_frame_address(0) % 16) abort();
  uint64_t words[] = {a, b, c, d, e, f, g, h, x > 1, y > 1}, hash = 0;
  for (int i = 0; i < 10; i++) hash = hash * 31 + words[i];
  return hash;
}

int main(void) {
  unsigned char initial[MEMORY_BYTES], memory[MEMORY_BYTES];
  if (fread(initial, 1, MEMORY_BYTES, stdin) != MEMORY_BYTES) return 1;
  for (void **test = tests; *test; test++) {
    memcpy(memory, initial, MEMORY_BYTES);
    enter(*test, memory);
    fwrite(memory, 1, MEMORY_BYTES, stdout);
    fflush(stdout);
  }
  return 0;
}
