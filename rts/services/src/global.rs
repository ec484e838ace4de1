//! Process-wide state, for a program that runs on one operating-system thread.

use std::cell::UnsafeCell;

pub struct Global<T>(UnsafeCell<T>);

// SAFETY: services are only called from the one thread that runs Haskell.
unsafe impl<T> Sync for Global<T> {}

impl<T> Global<T> {
    pub const fn new(value: T) -> Self {
        Self(UnsafeCell::new(value))
    }

    pub const fn as_ptr(&self) -> *mut T {
        self.0.get()
    }

    pub fn set(&self, value: T) {
        // SAFETY: there is one thread, and no reference to the contents outlives a statement.
        unsafe { *self.as_ptr() = value }
    }
}

impl<T: Copy> Global<T> {
    pub fn get(&self) -> T {
        // SAFETY: as for `set`.
        unsafe { *self.as_ptr() }
    }
}
