package dev.rubric.internal.call;

import dev.rubric.internal.connection.Environment;
import dev.rubric.internal.route.Router;

/** What all calls of one client pass through. */
record CallPath(Environment environment, Router router, Lobby lobby, Admission admission) {}
