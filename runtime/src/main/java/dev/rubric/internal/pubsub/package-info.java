/** Subscriptions: keeping them alive on the servers, and taking their messages to listeners. */
@NullMarked
package dev.rubric.internal.pubsub;

import org.jspecify.annotations.NullMarked;
