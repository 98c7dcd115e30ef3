//! All registers lie in one vector. The statics come first, which are the constants and the
//! top-level variables. The frames of the running code follow.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Register(u32);

impl Register {
    const STATIC: u32 = 1 << 31;
    /// Marks a last read, which gives up the value, so that a list has no stale holder to be copied for.
    const TEMPORARY: u32 = 1 << 30;

    pub fn of_static(index: usize) -> Self {
        Self(index as u32 | Self::STATIC)
    }

    pub fn of_local(index: usize) -> Self {
        Self(index as u32)
    }

    pub fn of_temporary(index: usize) -> Self {
        Self(index as u32 | Self::TEMPORARY)
    }

    #[inline(always)]
    pub fn is_static(self) -> bool {
        self.0 & Self::STATIC != 0
    }

    #[inline(always)]
    pub fn is_temporary(self) -> bool {
        self.0 & Self::TEMPORARY != 0
    }

    /// The same register, for a read that is or is not the last.
    pub fn given_up(self, is_last: bool) -> Self {
        Self(if is_last { self.0 | Self::TEMPORARY } else { self.0 & !Self::TEMPORARY })
    }

    /// Its index among all registers, while the frame that starts at `base` runs.
    #[inline(always)]
    pub fn address(self, base: usize) -> usize {
        (self.0 & (Self::TEMPORARY - 1)) as usize + if self.is_static() { 0 } else { base }
    }
}

/// Registers of one frame that lie side by side.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub first: Register,
    pub count: u32,
}

impl Run {
    pub fn of(first: Register, count: usize) -> Self {
        Self { first, count: count as u32 }
    }

    pub fn at(self, position: usize) -> Register {
        Register(self.first.0 + position as u32)
    }

    pub fn has(self, register: Register) -> bool {
        let offset = register.given_up(false).0.checked_sub(self.first.given_up(false).0);
        offset.is_some_and(|offset| offset < self.count)
    }
}
