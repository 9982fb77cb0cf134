"""The deck that a deal number stands for. Players keep these numbers, so this never changes."""

from collections.abc import Iterator

from engine.cards import DECK, RANK, Cards

_WORD = (1 << 64) - 1


def _splitmix64(state: int) -> Iterator[int]:
    while True:
        state = (state + 0x9E3779B97F4A7C15) & _WORD
        mixed = ((state ^ (state >> 30)) * 0xBF58476D1CE4E5B9) & _WORD
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _WORD
        yield mixed ^ (mixed >> 31)


def shuffled_deck(number: int, unshuffled: Cards = DECK) -> Cards:
    deck = list(unshuffled)
    numbers = _splitmix64(number)
    for i in range(len(deck) - 1, 0, -1):
        j = next(numbers) % (i + 1)
        deck[i], deck[j] = deck[j], deck[i]
    return tuple(deck)


def microsoft_deck(number: int, unshuffled: Cards = DECK) -> Cards:
    """As Microsoft FreeCell deals it, and FreeCell Pro from 2^31. Other numbers are shuffled."""
    if not 1 <= number < 1 << 33:
        return shuffled_deck(number, unshuffled)
    left = sorted(unshuffled, key=RANK.__getitem__)
    state, deck = number % (1 << 32), []
    while left:
        state = (214013 * state + 2531011) % (1 << 32)
        high = state >> 16
        drawn = high & 0x7FFF if number < 1 << 31 else high | 0x8000
        place = (drawn if number < 1 << 32 else high + 1) % len(left)
        deck.append(left[place])
        left[place] = left[-1]
        left.pop()
    return tuple(deck)
