package dev.rubric;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.benmanes.caffeine.cache.Caffeine;
import dev.rubric.internal.connection.Environment;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

/** A native image holds only what its metadata lists, of all that is found by name at run time. */
class NativeImageTest {
  private static final Path RESOURCES = Path.of("src/main/resources");
  private static final Path METADATA =
      RESOURCES.resolve("META-INF/native-image/dev.rubric/rubric-runtime");

  /** Caffeine spells a cache's options as a class name, with a capital for each. */
  private static final Pattern CHOSEN_BY_OPTIONS =
      Pattern.compile(Pattern.quote(Caffeine.class.getPackageName()) + "\\.[A-Z]+");

  @Test
  void listsTheClassesThatCaffeineChoosesForTheNearCache() throws Exception {
    try (RecordingLoader loader = new RecordingLoader()) {
      Object create = loader.loadClass(CreateStore.class.getName()).getConstructor().newInstance();
      ((Callable<?>) create).call();

      assertThat(loader.loaded)
          .filteredOn(CHOSEN_BY_OPTIONS.asMatchPredicate())
          .isNotEmpty()
          .containsExactlyInAnyOrderElementsOf(listed("reflect-config.json", "name"));
    }
  }

  @Test
  void theNearCacheIsTheOnlyCache() throws IOException {
    List<String> builders = new ArrayList<>();
    for (Path source : filesUnder(Path.of("src/main/java"))) {
      if (Files.readString(source).contains(Caffeine.class.getName())) {
        builders.add(source.getFileName().toString());
      }
    }
    assertThat(builders).containsExactly("Store.java");
  }

  @Test
  void listsEveryResource() throws IOException {
    assertThat(filesUnder(RESOURCES))
        .map(file -> RESOURCES.relativize(file).toString().replace(File.separatorChar, '/'))
        .filteredOn(name -> !name.startsWith("META-INF/"))
        .map(Pattern::quote)
        .containsExactlyInAnyOrderElementsOf(listed("resource-config.json", "pattern"));
  }

  private static List<String> listed(String file, String property) {
    return JsonMapper.shared().readTree(METADATA.resolve(file)).findValuesAsString(property);
  }

  private static List<Path> filesUnder(Path directory) throws IOException {
    try (Stream<Path> files = Files.walk(directory)) {
      return files.filter(Files::isRegularFile).toList();
    }
  }

  public static final class CreateStore implements Callable<Object> {
    @Override
    public Object call() throws ReflectiveOperationException {
      Constructor<?> store =
          Class.forName("dev.rubric.internal.cache.Store")
              .getDeclaredConstructor(Environment.class);
      store.setAccessible(true);
      return store.newInstance(Environment.of(Configured.byUri("redis://localhost")));
    }
  }

  /** Loads the class path afresh, so that what other tests have loaded does not count. */
  private static final class RecordingLoader extends URLClassLoader {
    final List<String> loaded = new ArrayList<>();

    RecordingLoader() throws IOException {
      super(new URL[0], ClassLoader.getPlatformClassLoader());
      for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
        addURL(Path.of(entry).toUri().toURL());
      }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      loaded.add(name);
      return super.findClass(name);
    }
  }
}
