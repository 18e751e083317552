package dev.rubric.processor.catalog;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads a user's catalog file, all of it at once, so that a fault in it shows at once. */
final class CatalogFile {
  private static final long MAX_BYTES = 16 << 20;
  private static final String REWRITE = " Write it again with rubric-catalog-tool.";

  private CatalogFile() {}

  static List<Definition> read(Path file, Corrections corrections) {
    List<Block> blocks = Block.of(text(file));
    if (blocks.isEmpty() || !blocks.get(0).heading().equals("rubric-catalog 1")) {
      throw new CatalogException(file + " does not start with \"rubric-catalog 1\"." + REWRITE);
    }
    if (!blocks.get(blocks.size() - 1).heading().equals("end")) {
      throw new CatalogException(file + " is cut short: its last line is not \"end\"." + REWRITE);
    }
    List<Definition> definitions = new ArrayList<>();
    for (Block block : commands(blocks)) {
      try {
        Definition definition = Definition.of(block, true);
        definition.read(corrections);
        definitions.add(definition);
      } catch (IllegalArgumentException e) {
        throw new CatalogException(
            file + ":" + block.line() + ": " + e.getMessage() + "." + REWRITE, e);
      }
    }
    return definitions;
  }

  /** The blocks between the first line and the last. */
  static List<Block> commands(List<Block> blocks) {
    return blocks.subList(1, blocks.size() - 1);
  }

  private static String text(Path file) {
    if (!Files.isRegularFile(file)) {
      throw new CatalogException("There is no catalog file at " + file.toAbsolutePath() + ".");
    }
    try {
      if (Files.size(file) > MAX_BYTES) {
        throw new CatalogException(file + " is larger than 16 MiB, the limit for a catalog.");
      }
      String text = Files.readString(file);
      return text.startsWith("\uFEFF") ? text.substring(1) : text;
    } catch (CharacterCodingException e) {
      throw new CatalogException(file + " is not UTF-8 text." + REWRITE, e);
    } catch (IOException e) {
      throw new CatalogException("Cannot read the catalog " + file + ": " + e, e);
    }
  }
}
