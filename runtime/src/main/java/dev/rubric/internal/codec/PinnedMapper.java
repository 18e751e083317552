package dev.rubric.internal.codec;

import dev.rubric.internal.value.Numbers;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Set;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamWriteConstraints;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JacksonModule;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.cfg.DateTimeFeature;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;

/**
 * The settings of a stored format. Those that shape the bytes are spelled out even where they are
 * Jackson's defaults, because the user's build chooses Jackson's version.
 */
final class PinnedMapper {
  private static final int MAX_DEPTH = 500;

  static final ObjectMapper INSTANCE =
      JsonMapper.builder(factory())
          .defaultLocale(Locale.ROOT)
          .enable(
              MapperFeature.SORT_PROPERTIES_ALPHABETICALLY,
              MapperFeature.SORT_CREATOR_PROPERTIES_FIRST)
          .enable(MapperFeature.INFER_RECORD_GETTERS_FROM_COMPONENTS_ONLY)
          // Filling a getter's collection instead would miss a copy and repeat initial elements.
          .enable(
              MapperFeature.ALLOW_FINAL_FIELDS_AS_MUTATORS, MapperFeature.INFER_PROPERTY_MUTATORS)
          .disable(
              SerializationFeature.INDENT_OUTPUT, SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
          // A class without visible properties would be stored as {}, and its state lost.
          .enable(SerializationFeature.FAIL_ON_EMPTY_BEANS)
          .disable(
              DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES,
              DeserializationFeature.ACCEPT_FLOAT_AS_INT)
          .enable(
              DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES,
              DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .disable(EnumFeature.WRITE_ENUMS_USING_TO_STRING, EnumFeature.READ_ENUMS_USING_TO_STRING)
          .enable(EnumFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
          .disable(
              DateTimeFeature.WRITE_DATES_AS_TIMESTAMPS,
              DateTimeFeature.WRITE_DURATIONS_AS_TIMESTAMPS,
              DateTimeFeature.ADJUST_DATES_TO_CONTEXT_TIME_ZONE)
          .enable(DateTimeFeature.WRITE_DATES_WITH_ZONE_ID, DateTimeFeature.ONE_BASED_MONTHS)
          .annotationIntrospector(new Introspector())
          .polymorphicTypeValidator(new NoClassNames())
          .addModule(NoClassNames.module())
          .addModule(roundTrips())
          .addModule(AbsentAsZero.module())
          .build();

  private PinnedMapper() {}

  /** Jackson limits only the reading of long strings and names, which would strand a value. */
  private static JsonFactory factory() {
    return JsonFactory.builder()
        .streamReadConstraints(
            StreamReadConstraints.builder()
                .maxNestingDepth(MAX_DEPTH)
                .maxNumberLength(Numbers.MAX_DIGITS)
                .maxStringLength(Integer.MAX_VALUE)
                .maxNameLength(Integer.MAX_VALUE)
                .build())
        .streamWriteConstraints(StreamWriteConstraints.builder().maxNestingDepth(MAX_DEPTH).build())
        // The JDK's own digits for some doubles changed in Java 19.
        .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
        .enable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
        .disable(JsonWriteFeature.ESCAPE_FORWARD_SLASHES, JsonWriteFeature.ESCAPE_NON_ASCII)
        .build();
  }

  private static JacksonModule roundTrips() {
    SimpleModule module = new SimpleModule(PinnedMapper.class.getName());
    // A set keeps its stored order, so that a value that was read encodes to the same bytes.
    module.addAbstractTypeMapping(Set.class, LinkedHashSet.class);
    // Some versions of Jackson write toString(), from which they do not read the script.
    module.addKeySerializer(Locale.class, new KeyText<>(PinnedMapper::tag));
    module.setSerializerModifier(new Refusals());
    ExactNumbers.addTo(module);
    return module;
  }

  private static String tag(Locale locale) {
    return locale.equals(Locale.ROOT) ? "" : locale.toLanguageTag();
  }
}
