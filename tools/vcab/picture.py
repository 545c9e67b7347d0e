"""A screenshot, and the questions that tests ask of one."""

import re
import struct
import zlib
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Optional, Union

Colour = tuple[int, int, int]


@dataclass(frozen=True)
class Picture:
    width: int
    height: int
    rgb: bytes = field(repr=False)

    @classmethod
    def from_ppm(cls, data: bytes) -> "Picture":
        header = re.match(rb"P6\s(\d+)\s(\d+)\s255\s", data)
        if not header:
            raise ValueError("not a binary PPM picture of 8 bits a channel")
        width, height, body = int(header[1]), int(header[2]), data[header.end():]
        # QEMU 7 pads each row to four bytes, which the format does not provide for.
        starts = range(0, len(body), len(body) // height)
        return cls(width, height, b"".join(body[start:start + 3 * width] for start in starts))

    def pixel(self, x: int, y: int) -> Colour:
        at = 3 * (y * self.width + x)
        return self.rgb[at], self.rgb[at + 1], self.rgb[at + 2]

    def row(self, y: int) -> bytes:
        return self.rgb[3 * y * self.width:3 * (y + 1) * self.width]

    def crop(self, x: int, y: int, width: int, height: int) -> "Picture":
        rows = (self.row(line)[3 * x:3 * (x + width)] for line in range(y, y + height))
        return Picture(width, height, b"".join(rows))

    def colours(self) -> Counter[Colour]:
        return Counter(zip(self.rgb[0::3], self.rgb[1::3], self.rgb[2::3]))

    def lit_share(self) -> float:
        """The share of pixels that are not black."""
        return 1 - self.colours()[0, 0, 0] / (self.width * self.height)

    def lit_box(self) -> Optional[tuple[int, int, int, int]]:
        """The x, y, width and height of all that is not black."""
        lit = {y: row for y in range(self.height) if (row := self.row(y)).strip(b"\0")}
        if not lit:
            return None
        left = min(len(row) - len(row.lstrip(b"\0")) for row in lit.values()) // 3
        right = (max(len(row.rstrip(b"\0")) for row in lit.values()) + 2) // 3
        return left, min(lit), right - left, max(lit) - min(lit) + 1

    def save(self, path: Union[str, Path]) -> None:
        """Writes a PNG file."""
        def chunk(body: bytes) -> bytes:
            return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

        rows = b"".join(b"\0" + self.row(y) for y in range(self.height))
        Path(path).write_bytes(
            b"\x89PNG\r\n\x1a\n"
            + chunk(b"IHDR" + struct.pack(">IIBBBBB", self.width, self.height, 8, 2, 0, 0, 0))
            + chunk(b"IDAT" + zlib.compress(rows)) + chunk(b"IEND"))
