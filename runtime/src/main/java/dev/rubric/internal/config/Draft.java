package dev.rubric.internal.config;

import dev.rubric.CallListener;
import dev.rubric.Role;
import dev.rubric.internal.config.Settings.Server;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What the user has said so far. Each value is checked alone as it arrives; {@link Assembly} checks
 * them against each other. No error quotes a value.
 */
public final class Draft {
  private final Map<Option, Object> values = new EnumMap<>(Option.class);
  private final Map<Address, @Nullable Role> servers = new LinkedHashMap<>();
  private final List<CallListener> listeners = new ArrayList<>();
  private @Nullable Scheme scheme;

  /** Sets a value of the type that the option's kind reads. */
  public void set(Option option, Object value) {
    Objects.requireNonNull(value, option.toString());
    if (!option.kind.allows(value)) {
      throw refused(option);
    }
    values.put(option, value);
  }

  /** Sets a value from its text. */
  public void read(Option option, String text) {
    Objects.requireNonNull(text, option.toString());
    boolean verbatim = option.kind == Kind.SECRET || option.kind == Kind.TEXT;
    Object value = option.kind.read(verbatim ? text : text.strip());
    if (value == null) {
      throw refused(option);
    }
    set(option, value);
  }

  /** Adds a server, or gives its role to one that is there without. */
  public void server(Address address, @Nullable Role role) {
    Role known = servers.get(address);
    if (known != null && role != null && known != role) {
      throw new IllegalArgumentException("One server is given as both primary and replica.");
    }
    servers.put(address, role == null ? known : role);
  }

  public void listener(CallListener listener) {
    listeners.add(listener);
  }

  /** Takes over what {@code later} says. */
  public void add(Draft later) {
    if (later.scheme != null && scheme != null) {
      // Merging two would send the password of one to the hosts of the other.
      throw new IllegalStateException("This builder already has a URI, and takes only one.");
    }
    for (Server server : later.servers()) {
      server(server.address(), server.role());
    }
    values.putAll(later.values);
    if (later.scheme != null) {
      scheme = later.scheme;
    }
  }

  void scheme(Scheme scheme) {
    this.scheme = scheme;
  }

  /** Null if no URI was given. */
  @Nullable Scheme scheme() {
    return scheme;
  }

  List<Server> servers() {
    List<Server> list = new ArrayList<>();
    for (Map.Entry<Address, @Nullable Role> server : servers.entrySet()) {
      list.add(new Server(server.getKey(), server.getValue()));
    }
    return List.copyOf(list);
  }

  List<CallListener> listeners() {
    return List.copyOf(listeners);
  }

  boolean has(Option option) {
    return values.containsKey(option);
  }

  /** The first of these that is set, or null. */
  @Nullable Option firstOf(Option... options) {
    for (Option option : options) {
      if (has(option)) {
        return option;
      }
    }
    return null;
  }

  /** The option's value or null, as the type that its kind reads. */
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  <T> @Nullable T find(Option option) {
    return (T) values.get(option);
  }

  <T> T get(Option option, T otherwise) {
    T value = find(option);
    return value == null ? otherwise : value;
  }

  private static IllegalArgumentException refused(Option option) {
    return new IllegalArgumentException(option + " must be " + option.kind.expected() + ".");
  }
}
