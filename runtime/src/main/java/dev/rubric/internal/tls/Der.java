package dev.rubric.internal.tls;

import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/**
 * One DER value: just enough of the format to open the envelopes around a private key, which the
 * JDK has no public reader for. Malformed bytes throw {@link IllegalArgumentException}.
 */
final class Der {
  static final int INTEGER = 0x02;
  static final int OCTET_STRING = 0x04;
  static final int SEQUENCE = 0x30;

  final int tag;
  final byte[] content;

  private Der(int tag, byte[] content) {
    this.tag = tag;
    this.content = content;
  }

  static Der read(byte[] bytes) {
    return next(ByteBuffer.wrap(bytes));
  }

  static byte[] write(int tag, byte[]... parts) {
    ByteArrayOutputStream content = new ByteArrayOutputStream();
    for (byte[] part : parts) {
      content.writeBytes(part);
    }
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    out.write(tag);
    int length = content.size();
    if (length < 0x80) {
      out.write(length);
    } else {
      int digits = Integer.BYTES - Integer.numberOfLeadingZeros(length) / Byte.SIZE;
      out.write(0x80 | digits);
      for (int i = digits - 1; i >= 0; i--) {
        out.write(length >> (Byte.SIZE * i));
      }
    }
    out.writeBytes(content.toByteArray());
    return out.toByteArray();
  }

  List<Der> children() {
    List<Der> children = new ArrayList<>();
    ByteBuffer in = ByteBuffer.wrap(content);
    while (in.hasRemaining()) {
      children.add(next(in));
    }
    return children;
  }

  Der child(int index) {
    List<Der> children = children();
    require(index < children.size());
    return children.get(index);
  }

  BigInteger integer() {
    return new BigInteger(content);
  }

  /** The content in hexadecimal, by which object identifiers are compared. */
  String hex() {
    return HexFormat.of().formatHex(content);
  }

  private static Der next(ByteBuffer in) {
    require(in.remaining() >= 2);
    int tag = Byte.toUnsignedInt(in.get());
    int length = Byte.toUnsignedInt(in.get());
    if (length >= 0x80) {
      int digits = length - 0x80;
      require(digits <= 3 && digits <= in.remaining());
      length = 0;
      for (int i = 0; i < digits; i++) {
        length = (length << Byte.SIZE) | Byte.toUnsignedInt(in.get());
      }
    }
    require(length <= in.remaining());
    byte[] content = new byte[length];
    in.get(content);
    return new Der(tag, content);
  }

  private static void require(boolean wellFormed) {
    if (!wellFormed) {
      throw new IllegalArgumentException("Not DER.");
    }
  }
}
