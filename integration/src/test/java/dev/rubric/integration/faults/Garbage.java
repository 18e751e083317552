package dev.rubric.integration.faults;

import java.io.IOException;
import java.io.OutputStream;

/** Replies that no sound server sends, and what the failure has to say of each. */
enum Garbage implements Stub.Act {
  TRUNCATED_STRING("closed the connection", "$10\r\nabc"),
  TRUNCATED_ARRAY("closed the connection", "*3\r\n:1\r\n"),
  TRUNCATED_LINE("closed the connection", "+O"),
  HTTP("not valid RESP", "HTTP/1.1 400 Bad Request\r\n"),
  NOT_A_NUMBER("not valid RESP", ":12x\r\n"),
  NUMBER_OVERFLOW("not valid RESP", ":9223372036854775808\r\n"),
  NOT_A_BOOLEAN("not valid RESP", "#x\r\n"),
  LONGER_THAN_ANNOUNCED("not valid RESP", "$2\r\nabcd\r\n"),
  NEGATIVE_LENGTH("negative or over 2^30", "$-2\r\n"),
  OVERSIZED_STRING("negative or over 2^30", "$1073741825\r\n"),
  OVERSIZED_MAP("negative or over 2^30", "%4294967296\r\n"),
  ENDLESS_LINE("longer than 1 MiB", "+", "x", 2 << 20),
  DEEP_ARRAY("nested more than 256", "", "*1\r\n", 100_000),
  DEEP_PUSH("nested more than 256", "", ">1\r\n", 100_000),
  DEEP_ATTRIBUTE("nested more than 256", "", "|1\r\n", 100_000),
  TRUNCATED_GIBIBYTE("closed the connection", "$1073741824\r\nabc"),
  TRUNCATED_BILLIONS("closed the connection", "", "*1073741824\r\n", 255),
  LARGER_THAN_THE_HEAP("OutOfMemoryError", "$1073741824\r\n", "x", 40 << 20);

  final String complaint;
  private final String start;
  private final String unit;
  private final int times;

  Garbage(String complaint, String bytes) {
    this(complaint, bytes, "", 0);
  }

  Garbage(String complaint, String start, String unit, int times) {
    this.complaint = complaint;
    this.start = start;
    this.unit = unit;
    this.times = times;
  }

  /**
   * Only a truncated reply ends with a hang-up, so the client must see through the others alone.
   */
  @Override
  public void on(OutputStream connection) throws IOException {
    Stub.sending(start).on(connection);
    for (int left = times; left > 0; left -= 1 << 14) {
      Stub.sending(unit.repeat(Math.min(left, 1 << 14))).on(connection);
    }
    if (name().startsWith("TRUNCATED")) {
      connection.close();
    }
  }
}
