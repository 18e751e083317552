package dev.rubric.support;

import dev.rubric.internal.command.Script;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The Lua of one method. Immutable. */
public final class LuaScript {
  final List<Script.Source> sources;

  /** Made on first use, as a JVM's first digest is slow. A race only makes it twice. */
  private @Nullable Script script;

  private LuaScript(List<Script.Source> sources) {
    this.sources = sources;
  }

  /**
   * Returns a script of one source.
   *
   * @param name what errors call the source, such as its file name
   * @param text with LF line ends and no byte order mark, in as many pieces as constants need
   */
  public static LuaScript of(String name, String... text) {
    return new LuaScript(List.of(new Script.Source(name, String.join("", text))));
  }

  /** Returns this script with another source after it, starting on a new line. */
  public LuaScript then(String name, String... text) {
    List<Script.Source> all = new ArrayList<>(sources);
    all.add(new Script.Source(name, String.join("", text)));
    return new LuaScript(all);
  }

  Script script() {
    Script known = script;
    if (known == null) {
      known = new Script(sources);
      script = known;
    }
    return known;
  }
}
