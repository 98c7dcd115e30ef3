//! All registers lie in one vector. The statics come first, which are the constants and the
//! top-level variables. The frames of the running code follow.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Register {
    index: u32,
    /// The bits of the frame's base that count, so that an address takes no branch; and `TEMPORARY`.
    mode: u32,
}

impl Register {
    /// Marks a last read, which gives up the value, so that a list has no stale holder to be copied for.
    const TEMPORARY: u32 = 1 << 31;
    const OF_FRAME: u32 = !Self::TEMPORARY;

    pub fn of_static(index: usize) -> Self {
        Self { index: index as u32, mode: 0 }
    }

    pub fn of_local(index: usize) -> Self {
        Self { index: index as u32, mode: Self::OF_FRAME }
    }

    pub fn of_temporary(index: usize) -> Self {
        Self::of_local(index).given_up(true)
    }

    #[inline(always)]
    pub fn is_static(self) -> bool {
        self.mode & Self::OF_FRAME == 0
    }

    #[inline(always)]
    pub fn is_temporary(self) -> bool {
        self.mode & Self::TEMPORARY != 0
    }

    /// The same register, for a read that is or is not the last.
    pub fn given_up(self, is_last: bool) -> Self {
        Self {
            mode: self.mode & Self::OF_FRAME | if is_last { Self::TEMPORARY } else { 0 },
            ..self
        }
    }

    /// Its index among all registers, while the frame that starts at `base` runs.
    #[inline(always)]
    pub fn address(self, base: usize) -> usize {
        self.index.wrapping_add(base as u32 & self.mode) as usize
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
        Register { index: self.first.index + position as u32, ..self.first }
    }

    pub fn has(self, register: Register) -> bool {
        let offset = register.index.checked_sub(self.first.index);
        register.is_static() == self.first.is_static() && offset.is_some_and(|it| it < self.count)
    }
}
