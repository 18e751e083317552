package dev.rubric.testing.mock;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rubric.Reply;
import java.io.ByteArrayOutputStream;
import java.util.List;

/** Writes replies as RESP3. */
final class Resp {
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();

  private Resp() {}

  static byte[] encode(List<Reply> replies) {
    Resp resp = new Resp();
    replies.forEach(resp::write);
    return resp.out.toByteArray();
  }

  private void write(Reply reply) {
    if (reply instanceof Reply.Bulk bulk) {
      line("$" + bulk.bytes().length);
      out.writeBytes(bulk.bytes());
      line("");
    } else if (reply instanceof Reply.Status status) {
      line("+" + status.text());
    } else if (reply instanceof Reply.Failure failure) {
      line("-" + failure.message());
    } else if (reply instanceof Reply.Int number) {
      line(":" + number.value());
    } else if (reply instanceof Reply.Decimal number) {
      line("," + number.text());
    } else if (reply instanceof Reply.Bool flag) {
      line(flag.value() ? "#t" : "#f");
    } else if (reply instanceof Reply.Array array) {
      line("*" + array.elements().size());
      array.elements().forEach(this::write);
    } else if (reply instanceof Reply.Members set) {
      line("~" + set.elements().size());
      set.elements().forEach(this::write);
    } else if (reply instanceof Reply.Pairs map) {
      line("%" + map.keysAndValues().size() / 2);
      map.keysAndValues().forEach(this::write);
    } else {
      line("_");
    }
  }

  /** As on a server, a line break inside a status or an error becomes a space. */
  private void line(String text) {
    out.writeBytes((text.replace('\r', ' ').replace('\n', ' ') + "\r\n").getBytes(UTF_8));
  }
}
