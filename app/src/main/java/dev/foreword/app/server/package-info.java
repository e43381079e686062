/**
 * The HTTP API and the writing page. A predictor goes in, and a running {@link
 * dev.foreword.app.server.WebServer} comes out.
 *
 * <p>The {@code Router} checks a request with {@code AccessControl}, matches it to a {@code Route},
 * reads its body, and passes it to the {@code Api}. Any step may throw an {@code HttpError}.
 * Nothing here logs what was sent.
 *
 * <p>It runs on Jetty's core API: a dozen routes need no framework and no servlets.
 */
@NullMarked
package dev.foreword.app.server;

import org.jspecify.annotations.NullMarked;
