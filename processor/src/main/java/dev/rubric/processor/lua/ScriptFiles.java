package dev.rubric.processor.lua;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.annotation.processing.Filer;
import javax.tools.StandardLocation;

/**
 * Reads the files that {@code @Script} names.
 *
 * <p>Keep one instance for a whole compilation: Eclipse's compiler hands out each resource once.
 */
public final class ScriptFiles {
  /** The processor option that lists more directories to search, separated as in a classpath. */
  public static final String OPTION = "rubric.scriptPath";

  static final int MAX_BYTES = 1 << 20;

  private final Filer filer;
  private final List<String> directories;
  private final Map<String, Optional<byte[]>> contents = new HashMap<>();

  /** Takes the filer and the options of the processing environment. */
  public ScriptFiles(Filer filer, Map<String, String> options) {
    this.filer = filer;
    String path = Optional.ofNullable(options.get(OPTION)).orElse("");
    directories =
        Arrays.stream(path.split(File.pathSeparator))
            .map(String::strip)
            .filter(directory -> !directory.isEmpty())
            .toList();
  }

  /**
   * Returns a file, named by its path from the root of the classpath without a leading slash.
   *
   * @param packageName the package of the interface that declares the method
   * @param file as the annotation gives it: relative to that package, or starting with a slash
   */
  public LuaSource load(String packageName, String file) throws ScriptFileException {
    String path = resolve(packageName, file);
    byte[] bytes = contents.computeIfAbsent(path, this::find).orElseThrow(() -> missing(path));
    if (bytes.length > MAX_BYTES) {
      throw new ScriptFileException(
          "ScriptTooLarge", path + " is larger than 1 MiB. Pass its data as arguments instead.");
    }
    ByteBuffer input = ByteBuffer.wrap(bytes);
    try {
      return new LuaSource(path, UTF_8.newDecoder().decode(input).toString());
    } catch (CharacterCodingException e) {
      String valid = new String(bytes, 0, input.position(), UTF_8);
      long line = valid.chars().filter(c -> c == '\n').count() + 1;
      throw new ScriptFileException(
          "ScriptEncoding", path + ":" + line + " is not valid UTF-8. Save the file as UTF-8.");
    }
  }

  private static String resolve(String packageName, String file) throws ScriptFileException {
    String whole = file.startsWith("/") ? file : packageName.replace('.', '/') + "/" + file;
    Deque<String> segments = new ArrayDeque<>();
    boolean valid = !file.isBlank() && !file.contains("\\");
    for (String segment : whole.split("/", -1)) {
      if (segment.equals("..")) {
        valid &= segments.pollLast() != null;
      } else if (!segment.isEmpty() && !segment.equals(".")) {
        segments.addLast(segment);
      }
    }
    if (!valid || segments.isEmpty()) {
      throw new ScriptFileException(
          "MissingScript",
          "\""
              + file
              + "\" is not a path on the classpath. Write it with forward slashes, relative to the"
              + " interface's package (\"lock.lua\") or from the root (\"/lua/lock.lua\").");
    }
    return String.join("/", segments);
  }

  /** The script path comes first because it holds the originals, and the output only copies. */
  private Optional<byte[]> find(String path) {
    return directories.stream()
        .flatMap(root -> read(() -> Files.newInputStream(new File(root, path).toPath())).stream())
        .findFirst()
        .or(() -> resource(StandardLocation.CLASS_OUTPUT, path))
        .or(() -> resource(StandardLocation.CLASS_PATH, path));
  }

  private Optional<byte[]> resource(StandardLocation location, String path) {
    return read(() -> filer.getResource(location, "", path).openInputStream());
  }

  private interface Place {
    InputStream open() throws IOException;
  }

  private static Optional<byte[]> read(Place place) {
    try (InputStream input = place.open()) {
      return Optional.of(input.readNBytes(MAX_BYTES + 1));
    } catch (IOException | IllegalArgumentException e) {
      // Compilers share no exception type for "not there".
      return Optional.empty();
    }
  }

  private ScriptFileException missing(String path) {
    String oddName =
        path.matches(".*[ %#?\\[\\]{}].*")
            ? " javac cannot open a resource whose name has a space or any of %#?[]{}: rename it."
            : "";
    String scriptPath =
        directories.isEmpty()
            ? ""
            : "in " + String.join(", ", directories) + " (-A" + OPTION + "), ";
    return new ScriptFileException(
        "MissingScript",
        "Cannot read "
            + path
            + ". Looked "
            + scriptPath
            + "in the class output and on the classpath. Put it at src/main/resources/"
            + path
            + "; Gradle also needs -A"
            + OPTION
            + " set to that resources directory."
            + oddName);
  }
}
