"""Writes the folder formats: one test card in the forms that Go cannot encode.

Run it here, with Pillow and heif-enc installed.
"""
import io
import struct
import subprocess
import zlib

from PIL import Image, ImageCms, ImageOps

CONVERT = "../../../../cmd/deckpress/internal/convert/testdata/"
W, H = 48, 32
QUARTERS = [(200, 60, 50), (60, 160, 80), (50, 80, 190), (230, 200, 70)]
card = Image.new("RGB", (W, H))
for i, colour in enumerate(QUARTERS):
    x, y = i % 2 * W // 2, i // 2 * H // 2
    card.paste(colour, (x, y, x + W // 2, y + H // 2))


def save(picture, name, **options):
    picture.save("formats/" + name, **options)


def chunk(name, data):
    return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))


def interlaced_16_bit_png():
    rows = b""
    for x0, y0, dx, dy in [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2)]:
        for y in range(y0, H, dy):
            rows += b"\0" + bytes(v for x in range(x0, W, dx) for v in card.getpixel((x, y)) for _ in range(2))
    header = struct.pack(">IIBBBBB", W, H, 16, 2, 0, 0, 1)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")


def wide_profile():
    """An ICC profile with the primaries of Display P3 and a gamma of 1.8."""
    def xyz(*values):
        return b"XYZ \0\0\0\0" + b"".join(struct.pack(">i", round(v * 65536)) for v in values)
    white, curve = xyz(0.9642, 1, 0.8249), b"curv\0\0\0\0" + struct.pack(">IHH", 1, round(1.8 * 256), 0)
    tags = {b"wtpt": white, b"rXYZ": xyz(0.5151, 0.2412, -0.0011), b"gXYZ": xyz(0.2920, 0.6922, 0.0419),
            b"bXYZ": xyz(0.1571, 0.0666, 0.7841), b"rTRC": curve, b"gTRC": curve, b"bTRC": curve}
    table, body, start = struct.pack(">I", len(tags)), b"", 132 + 12 * len(tags)
    for name, data in tags.items():
        table += name + struct.pack(">II", start + len(body), len(data))
        body += data
    header = struct.pack(">I4xI12s6H4s28x", start + len(body), 0x02100000, b"mntrRGB XYZ ", 2020, 1, 1, 0, 0, 0, b"acsp")
    return (header + white[8:]).ljust(128, b"\0") + table + body


with open("formats/interlaced-16-bit.png", "wb") as file:
    file.write(interlaced_16_bit_png())
save(card.quantize(4), "palette-2-bit.png", bits=2)
save(card.quantize(4), "still.gif")
save(card, "progressive.jpg", progressive=True, quality=95)
save(card.convert("CMYK"), "cmyk.jpg", quality=95)
save(card.convert("CMYK"), "cmyk.tif", compression="tiff_lzw")
save(card, "lzw.tif", compression="tiff_lzw")
save(card.quantize(4), "palette.bmp")
save(card, "lossy.webp", quality=95)
save(card, "lossless.webp", lossless=True)
for name in ["animated.webp", "animated.gif"]:
    save(card, name, save_all=True, append_images=[ImageOps.invert(card)], lossless=True)

T = Image.Transpose
for tag, turn in {2: T.FLIP_LEFT_RIGHT, 3: T.ROTATE_180, 4: T.FLIP_TOP_BOTTOM, 5: T.TRANSPOSE,
                  6: T.ROTATE_90, 7: T.TRANSVERSE, 8: T.ROTATE_270}.items():
    exif = Image.Exif()
    exif[274] = tag
    for extension in ["jpg", "png", "webp"] if tag == 6 else ["jpg"]:
        save(card.transpose(turn), f"exif-{tag}.{extension}", exif=exif.tobytes(), quality=95, optimize=True)

profile = wide_profile()
wide = ImageCms.profileToProfile(card, ImageCms.createProfile("sRGB"), ImageCms.ImageCmsProfile(io.BytesIO(profile)))
for extension in ["jpg", "png", "webp"]:
    save(wide, "profile." + extension, icc_profile=profile, quality=95)

save(card.resize((4 * W, 4 * H), Image.Resampling.NEAREST), "card.png")
for options in [["-o", CONVERT + "card.heic"], ["-A", "-o", CONVERT + "card.avif"]]:
    subprocess.run(["heif-enc", "-q", "90", *options, "formats/card.png"], check=True)
