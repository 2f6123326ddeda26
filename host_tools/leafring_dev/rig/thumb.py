"""The processor's plain instructions, compiled by Numba.

Plain are those that touch only registers, memory, the divider and the spin locks. They take the
cycles that the emulator gives them, and all others are left to it.
"""

from collections.abc import Callable
from typing import TypeVar, cast

import numpy as np
from numba import njit
from numpy.typing import NDArray

WordArray = NDArray[np.uint32]

# The places in `state`.
FLAGS, MASKED, EVENT, LOCKS, _DIVIDEND, _DIVISOR, _QUOTIENT, _REMAINDER, _DIRTY = range(9)
STATE_WORDS = 9

_SP, _LR, _PC = 13, 14, 15
_WORD = 0xFFFF_FFFF
_FLASH, _RAM, _SIO = 0x1000_0000, 0x2000_0000, 0xD000_0000
_EXCEPTION_RETURN = 0xF000_0000
_PRIMASK = 16
_NOT_PLAIN = -1
# Numba's `int` would leave a word unsigned.
_int = cast(Callable[[object], int], np.int64)

_Function = TypeVar("_Function")


def _compiled(function: _Function) -> _Function:
    # Without Numba's runtime, which would count references to the arrays at every call.
    compiled: _Function = njit(cache=True, _nrt=False)(function)
    return compiled


@_compiled
def run(
    limit: int, r: WordArray, state: WordArray, rom: WordArray, flash: WordArray, ram: WordArray
) -> int:
    """Runs until `limit` cycles have passed or an instruction is not plain. Returns the cycles."""
    flags = _int(state[FLAGS])
    n, z, c, v = flags >> 31, flags >> 30 & 1, flags >> 29 & 1, flags >> 28 & 1
    may_be_pending = state[MASKED]  # An interrupt can only have come before this call.
    pc, cycles = _int(r[_PC]) & ~1, 0

    while cycles < limit:
        word = _word_at(rom, flash, ram, pc)
        if word == _NOT_PLAIN:
            break
        op = word >> 8 * (pc & 2) & 0xFFFF
        group, low, high, byte, five = op >> 11, op & 7, op >> 8 & 7, op & 0xFF, op >> 6 & 31
        a, b = _int(r[low]), _int(r[op >> 3 & 7])
        following, cost = pc + 2, 1
        # Decoding leaves one of three jobs: a sum, a result that sets N and Z, or a transfer.
        carry = result = target = -1
        size = address = 0
        loads = signed = False

        if group < 3:  # Shifts by a constant.
            result, c = _shifted(group, b, five if five or group == 0 else 32, c)
            target = low
        elif group == 3:  # ADDS and SUBS of three.
            a, b = b, five & 7 if op & 0x400 else _int(r[five & 7])
            target, carry = low, op >> 9 & 1
            b ^= _WORD * carry
        elif group == 4:  # MOVS
            result, target = byte, high
        elif group < 8:  # CMP, ADDS and SUBS with a constant.
            target, carry = -1 if group == 5 else high, group & 1
            a, b = _int(r[high]), byte ^ _WORD * carry
        elif op >> 10 == 0b010000:  # Two low registers.
            kind = five & 15
            target = -1 if kind in (8, 10, 11) else low  # TST, CMP and CMN.
            if kind in (0, 8):
                result = a & b
            elif kind == 1:
                result = a ^ b
            elif kind < 5:
                result, c = _shifted(kind - 2, a, b & 0xFF, c)
            elif kind == 5:  # ADCS
                carry = c
            elif kind == 6:  # SBCS
                b, carry = b ^ _WORD, c
            elif kind == 7:  # RORS
                break
            elif kind < 11:  # NEGS and CMP.
                a, b, carry = 0 if kind == 9 else a, b ^ _WORD, 1
            elif kind == 11:
                carry = 0
            elif kind == 12:
                result = a | b
            elif kind == 13:
                result = a * _signed(b, 32) & _WORD
            else:  # BICS and MVNS.
                result = (a if kind == 14 else _WORD) & ~b
        elif group == 8:  # Any two registers: ADD, CMP, MOV, and BX or BLX.
            kind, first, second = high & 3, op >> 4 & 8 | low, op >> 3 & 15
            a = pc + 4 if first == _PC else _int(r[first])
            b = pc + 4 if second == _PC else _int(r[second])
            value = (a + b if kind == 0 else b) & _WORD
            if kind == 1:
                b, carry = b ^ _WORD, 1
            elif kind == 3 or first == _PC:
                if value >= _EXCEPTION_RETURN:
                    break
                if kind == 3 and op & 0x80:
                    r[_LR] = following | 1
                following, cost = value & ~1, 2
            else:
                r[first] = value & ~3 if first == _SP else value
        elif group == 9:  # LDR of a literal.
            size, loads, low, address = 4, True, high, (pc + 4 & ~3) + 4 * byte
        elif group < 12:  # STR, STRH, STRB, LDRSB, LDR, LDRH, LDRB and LDRSH by two registers.
            kind = op >> 9 & 7
            size, address = (4, 2, 1, 1, 4, 2, 1, 2)[kind], b + _int(r[five & 7]) & _WORD
            loads, signed = kind >= 3, kind & 3 == 3
        elif group < 18:  # By a register and a constant.
            size = 4 if group < 14 else 1 if group < 16 else 2
            loads, address = group & 1 == 1, b + size * five
        elif group < 20:  # By the stack pointer.
            size, loads, low, address = 4, group & 1 == 1, high, _int(r[_SP]) + 4 * byte
        elif group < 22:  # ADR, and ADD from the stack pointer.
            r[high] = (pc + 4 & ~3 if group == 20 else _int(r[_SP])) + 4 * byte
        elif op >> 12 == 0b1101 and op >> 9 & 7 < 7:  # B, on a condition or on its opposite.
            conditions = z, c, n, v, c & ~z, n ^ v ^ 1, (n ^ v ^ 1) & ~z
            if conditions[op >> 9 & 7] != high & 1:
                following, cost = pc + 4 + 2 * _signed(byte, 8), 2
        elif group == 28:  # B
            following, cost = pc + 4 + 2 * _signed(op & 0x7FF, 11), 2
        elif op & 0xF600 == 0xB400 or op >> 12 == 0b1100:  # PUSH, POP, STM and LDM.
            on_stack, reads = group < 24, group & 1
            base, links = (_SP, high & 1) if on_stack else (high, 0)
            count = 0
            for each in range(8):
                count += byte >> each & 1
            words, descends = count + links, on_stack and not reads
            at = (_int(r[base]) - _RAM >> 2) - (words if descends else 0)
            if not 0 <= at <= len(ram) - words or r[base] & 3:
                break
            if links and reads:
                if ram[at + count] >= _EXCEPTION_RETURN:
                    break
                following, cost = _int(ram[at + count]) & ~1, 3
            elif links:
                ram[at + count] = r[_LR]
            for each in range(8):
                if byte >> each & 1:
                    if reads:
                        r[each] = ram[at]
                    else:
                        ram[at] = r[each]
                    at += 1
            if not (reads and byte >> base & 1):
                r[base] += -4 * words if descends else 4 * words
            cost += count
        elif op >> 8 == 0xB0:  # ADD to the stack pointer, and SUB.
            r[_SP] += (op & 0x7F) * (-4 if op & 0x80 else 4)
        elif op >> 8 == 0xB2:  # SXTH, SXTB, UXTH and UXTB.
            bits = 8 if op & 0x40 else 16
            value = b & (1 << bits) - 1
            r[low] = value if op & 0x80 else _signed(value, bits)
        elif op == 0xB672 or (op == 0xB662 and not may_be_pending):  # CPSID and CPSIE.
            state[MASKED] = op >> 4 & 1
        elif op == 0xBF40:  # SEV
            state[EVENT] = 1
        elif group == 30:  # Those of 32 bits.
            more = _word_at(rom, flash, ram, pc + 2) >> 8 * (pc + 2 & 2) & 0xFFFF
            following, cost = pc + 4, 3
            if more & 0xF800 == 0xF800:  # BL, within 4 MB.
                r[_LR] = following | 1
                following += 2 * _signed((op & 0x7FF) << 11 | more & 0x7FF, 22)
            elif op == 0xF3EF and more & 0xF0FF == 0x8000 | _PRIMASK:  # MRS
                r[more >> 8 & 15] = state[MASKED]
            elif op >> 4 == 0xF38 and more == 0x8800 | _PRIMASK and not may_be_pending:  # MSR
                state[MASKED] = r[op & 15] & 1
            elif (op, more) != (0xF3BF, 0x8F5F):  # DMB
                break
        elif op != 0xBF00:  # NOP
            break

        if carry >= 0:
            total = a + b + carry
            result, c, v = total & _WORD, total >> 32, ((a ^ total) & (b ^ total)) >> 31 & 1
        if result >= 0:
            n, z = result >> 31, int(result == 0)
            if target >= 0:
                r[target] = result
        elif size == 4 and address >= _SIO:
            value = _sio(state, address - _SIO, loads, _int(r[low]))
            if value == _NOT_PLAIN:
                break
            r[low] = value
        elif size:
            shift, mask, cost = 8 * (address & 3), (1 << 8 * size) - 1, 2
            word = _word_at(rom, flash, ram, address)
            if address & size - 1 or word == _NOT_PLAIN:
                break
            if loads:
                value = word >> shift & mask
                r[low] = _signed(value, 8 * size) if signed else value
            elif address >= _RAM:
                ram[address - _RAM >> 2] = word & ~(mask << shift) | (r[low] & mask) << shift
            else:
                break
        pc, cycles = following, cycles + cost

    r[_PC] = pc
    state[FLAGS] = n << 31 | z << 30 | c << 29 | v << 28
    return cycles


@_compiled
def _word_at(rom: WordArray, flash: WordArray, ram: WordArray, address: int) -> int:
    if 0 <= address - _FLASH < 4 * len(flash):
        return _int(flash[address - _FLASH >> 2])
    if 0 <= address - _RAM < 4 * len(ram):
        return _int(ram[address - _RAM >> 2])
    return _int(rom[address >> 2]) if 0 <= address < 4 * len(rom) else _NOT_PLAIN


@_compiled
def _signed(value: int, bits: int) -> int:
    return value - (value >> bits - 1 << bits)


@_compiled
def _shifted(kind: int, value: int, by: int, carry: int) -> tuple[int, int]:
    """Left, right, or right with the sign. Also returns the new carry."""
    if by == 0:
        return value, carry
    by = min(by, 33)
    if kind == 0:
        return value << by & _WORD, value << by >> 32 & 1
    value = _signed(value, 32) if kind == 2 else value
    return value >> by & _WORD, value >> by - 1 & 1


@_compiled
def _sio(state: WordArray, offset: int, loads: bool, value: int) -> int:
    """What the register holds after its load or store. Every lookup of a name divides."""
    if offset == 0 and loads:  # Which core this is.
        return 0
    if 0x100 <= offset < 0x180:
        lock, locks = 1 << (offset - 0x100 >> 2), _int(state[LOCKS])
        state[LOCKS] = locks | lock if loads else locks & ~lock
        return lock & ~locks if loads else value
    if offset == 0x78 and loads:  # The divider is always ready.
        return _int(state[_DIRTY]) << 1 | 1
    if not 0x60 <= offset < 0x78:
        return _NOT_PLAIN
    place = (_QUOTIENT if offset >= 0x70 else _DIVIDEND) + (offset >> 2 & 1)
    if loads:
        state[_DIRTY] &= place != _QUOTIENT
        return _int(state[place])
    state[place], state[_DIRTY] = value, 1
    if place < _QUOTIENT:
        dividend, divisor = _int(state[_DIVIDEND]), _int(state[_DIVISOR])
        if offset >= 0x68:
            dividend, divisor = _signed(dividend, 32), _signed(divisor, 32)
        quotient = abs(dividend) // abs(divisor) if divisor else -1
        quotient = -quotient if (dividend < 0) != (divisor < 0) else quotient
        state[_QUOTIENT], state[_REMAINDER] = quotient, dividend - quotient * divisor
    return value
