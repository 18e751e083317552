package dev.rubric.processor.replies;

import dev.rubric.processor.grammar.Wire.Reply;
import dev.rubric.processor.replies.Shape.Layout;
import dev.rubric.processor.replies.Shape.Scalar;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Compares replies with one shape, and notes which of its parts and nils they have shown. */
final class Conformance {
  private static final long YEAR_2001 = 1_000_000_000L;

  private final Shape shape;
  private final boolean resp3;
  private final Set<String> seen = new HashSet<>();

  Conformance(Shape shape, int protocol) {
    this.shape = shape;
    this.resp3 = protocol == 3;
  }

  boolean accepts(Reply reply) {
    return fits(shape, reply, "reply");
  }

  /** The values and nils that the shape allows but no reply has had. */
  Set<String> unseen() {
    Set<String> unseen = new TreeSet<>();
    collect(shape, "reply", unseen);
    unseen.removeAll(seen);
    return unseen;
  }

  private static void collect(Shape shape, String path, Set<String> paths) {
    List<Shape> parts = parts(shape);
    if (shape instanceof Shape.Maybe) {
      paths.add(path + " absent");
    } else if (parts.isEmpty()) {
      paths.add(path);
    }
    IntStream.range(0, parts.size()).forEach(i -> collect(parts.get(i), path + "." + i, paths));
  }

  private static List<Shape> parts(Shape shape) {
    if (shape instanceof Shape.Maybe maybe) {
      return List.of(maybe.value());
    } else if (shape instanceof Shape.ListOf list) {
      return List.of(list.element());
    } else if (shape instanceof Shape.SetOf set) {
      return List.of(set.element());
    } else if (shape instanceof Shape.MapOf map) {
      return List.of(map.key(), map.value());
    } else if (shape instanceof Shape.Scored) {
      return List.of(Scalar.STRING, Scalar.NUMBER);
    } else if (shape instanceof Shape.StreamEntry entry) {
      Shape fields = new Shape.MapOf(Scalar.STRING, Scalar.STRING, Layout.FLAT);
      return List.of(
          Scalar.STREAM_ID,
          entry.mayBeDeleted() ? new Shape.Maybe(fields, Shape.Absence.NIL) : fields);
    }
    return shape instanceof Shape.Tuple tuple ? tuple.elements() : List.of();
  }

  private boolean fits(Shape shape, Reply reply, String path) {
    List<Shape> parts = parts(shape);
    List<Reply> items = reply.items();
    if (shape instanceof Scalar scalar) {
      seen.add(path);
      return fits(scalar, reply);
    } else if (shape instanceof Shape.Maybe maybe) {
      if (items.isEmpty() && reply.type() == (maybe.absence() == Shape.Absence.EMPTY ? '*' : '_')) {
        seen.add(path + " absent");
        return true;
      }
      return inTurn(parts, List.of(reply), path);
    } else if (shape instanceof Shape.MapOf map) {
      return pairs(map.layout(), parts, reply, path);
    } else if (shape instanceof Shape.Scored scored) {
      return pairs(scored.layout(), parts, reply, path);
    } else if (shape instanceof Shape.ListOf || shape instanceof Shape.SetOf) {
      boolean set = resp3 && shape instanceof Shape.SetOf && reply.type() == '~';
      return (set || reply.type() == '*') && inTurn(parts, items, path);
    }
    int required = shape instanceof Shape.Tuple tuple ? tuple.required() : parts.size();
    return reply.type() == '*'
        && items.size() >= required
        && items.size() <= parts.size()
        && inTurn(parts, items, path);
  }

  private boolean pairs(Layout layout, List<Shape> parts, Reply reply, String path) {
    boolean map = resp3 && (layout == Layout.FLAT_OR_MAP || layout == Layout.NESTED_OR_MAP);
    boolean nested =
        layout == Layout.NESTED || layout == (resp3 ? Layout.FLAT_OR_NESTED : Layout.NESTED_OR_MAP);
    if (reply.type() == '*' && reply.items().isEmpty()) {
      return true;
    } else if (reply.type() != (map ? '%' : '*')) {
      return false;
    }
    return nested
        ? reply.items().stream().allMatch(pair -> fits(new Shape.Tuple(parts, 2), pair, path))
        : reply.items().size() % 2 == 0 && inTurn(parts, reply.items(), path);
  }

  private boolean inTurn(List<Shape> parts, List<Reply> items, String path) {
    int n = parts.size();
    return IntStream.range(0, items.size())
        .allMatch(i -> fits(parts.get(i % n), items.get(i), path + "." + i % n));
  }

  /** The samples expire in 1,000 seconds, which tells the units of time apart. */
  private boolean fits(Scalar scalar, Reply reply) {
    String wire = reply.type() + reply.text();
    return switch (scalar) {
      case OK -> wire.equals("+OK");
      case STATUS -> reply.type() == '+';
      case INTEGER, INDEX -> reply.type() == ':';
      case FLAG -> wire.matches(":[01]|#[tf]");
      case STRING, BYTES -> reply.type() == '$';
      case NUMBER -> wire.matches("[$,]-?(inf|[\\d.]+(e[-+]?\\d+)?)");
      case CURSOR -> wire.matches("\\$\\d+");
      case STREAM_ID -> wire.matches("\\$\\d+-\\d+");
      case DURATION_S, DURATION_MS -> wire.matches(":\\d+");
      case TTL_S -> isExpiry(reply, 100, 1_000);
      case TTL_MS -> isExpiry(reply, 100_000, 1_000_000);
      case EXPIRY_AT_S -> isExpiry(reply, YEAR_2001, YEAR_2001 * 10);
      case EXPIRY_AT_MS -> isExpiry(reply, YEAR_2001 * 1_000, YEAR_2001 * 10_000);
      case ANY -> true;
    };
  }

  private static boolean isExpiry(Reply reply, long least, long most) {
    long value = reply.type() == ':' ? Long.parseLong(reply.text()) : 0;
    return value == -1 || value == -2 || (value >= least && value <= most);
  }
}
