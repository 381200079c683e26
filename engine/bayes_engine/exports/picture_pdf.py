"""A picture as a one-page PDF, which typst copies into an exam as it is.

Given a PNG, typst would hold every picture unpacked in memory, at two megabytes each, and then pack it again.
"""

from collections import defaultdict
from struct import unpack_from

_SIGNATURE = 8


def picture_pdf(png: bytes) -> bytes:
    """The PNG must have a palette, as every picture does. A PDF reads its compressed pixels unchanged."""
    chunks = _chunks(png)
    width, height, bits = unpack_from(">IIB", chunks[b"IHDR"])
    palette = chunks[b"PLTE"]
    image = (
        f"/Type /XObject /Subtype /Image /Width {width} /Height {height} /BitsPerComponent {bits} "
        f"/ColorSpace [/Indexed /DeviceRGB {len(palette) // 3 - 1} <{palette.hex()}>] /Filter /FlateDecode "
        f"/DecodeParms << /Predictor 15 /Columns {width} /BitsPerComponent {bits} >>"
    )
    page = (
        f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 {width} {height}] /Contents 4 0 R "
        "/Resources << /XObject << /Picture 5 0 R >> >> >>"
    )
    return _file(
        b"<< /Type /Catalog /Pages 2 0 R >>",
        b"<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
        page.encode(),
        _stream("", f"{width} 0 0 {height} 0 0 cm /Picture Do".encode()),
        _stream(image, chunks[b"IDAT"]),
    )


def _chunks(png: bytes) -> dict[bytes, bytes]:
    """The data of each type of chunk. A chunk is a length, a type, its data and a checksum."""
    chunks: dict[bytes, bytes] = defaultdict(bytes)
    at = _SIGNATURE
    while at < len(png):
        length, kind = unpack_from(">I4s", png, at)
        chunks[kind] += png[at + 8 : at + 8 + length]
        at += length + 12
    return chunks


def _stream(entries: str, data: bytes) -> bytes:
    return b"<< %b /Length %d >>\nstream\n%b\nendstream" % (entries.encode(), len(data), data)


def _file(*objects: bytes) -> bytes:
    """The objects, numbered from 1 with the catalogue first, and the table of where each starts."""
    body, size = b"%PDF-1.4\n", len(objects) + 1
    table = b"xref\n0 %d\n0000000000 65535 f \n" % size
    for number, each in enumerate(objects, 1):
        table += b"%010d 00000 n \n" % len(body)
        body += b"%d 0 obj\n%b\nendobj\n" % (number, each)
    return body + table + b"trailer\n<< /Size %d /Root 1 0 R >>\nstartxref\n%d\n%%%%EOF\n" % (size, len(body))
