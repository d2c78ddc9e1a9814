"""Prints shuffle.json from the specification in docs/waiting-room.md."""

import json
from hashlib import sha256


def position(seed, size, number):
    def h(purpose, r, n):
        return sha256(seed + bytes([purpose, r]) + n.to_bytes(4, "big")).digest()

    if number > size:
        return number
    x = number - 1
    for r in range(90):
        partner = (int.from_bytes(h(0, r, 0)[:6], "big") - x) % size
        if h(1, r, max(x, partner))[0] % 2:
            x = partner
    return x + 1


vectors = []
for seed in bytes(range(32)), bytes(32), b"\xff" * 32:
    for size in 0, 1, 2, 10, 257, 65_537, 2_000_000, 50_000_000:
        numbers = range(1, size + 2) if size <= 10 else [1, 2, 256, size // 2, size, size + 1]
        vectors.append({
            "seed": seed.hex(), "commitment": sha256(seed).hexdigest(), "size": size,
            "numbers": list(numbers), "positions": [position(seed, size, n) for n in numbers],
        })
print("[\n" + ",\n".join(map(json.dumps, vectors)) + "\n]")
