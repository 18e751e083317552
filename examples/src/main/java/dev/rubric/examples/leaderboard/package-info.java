/** A leaderboard on a sorted set. */
@NullMarked
package dev.rubric.examples.leaderboard;

import org.jspecify.annotations.NullMarked;
