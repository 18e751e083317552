package dev.rubric.internal.call;

import dev.rubric.internal.route.Node;
import dev.rubric.internal.wire.Prelude;
import dev.rubric.internal.wire.Pulse;
import org.jspecify.annotations.Nullable;

/** Goes along with a call that cares which connection carries it. */
public sealed interface Rider permits Lease, Rider.Tracked {
  /** Has the server track what a read reads. */
  non-sealed interface Tracked extends Rider {
    /** Returns what turns tracking on at a node, or null if that cannot be done at present. */
    @Nullable Prelude prelude(Node node);

    /** Learns that all of the read's commands were answered on one connection, after a prelude. */
    void answered(Prelude prelude, Pulse pulse);
  }
}
