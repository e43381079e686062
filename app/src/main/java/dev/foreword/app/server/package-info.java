/**
 * The HTTP API and the writing page. A predictor goes in, and a running {@link
 * dev.foreword.app.server.WebServer} comes out.
 *
 * <p>A request passes the {@code Gate}, is matched to a {@code Route} by the {@code Router}, has
 * its body collected and parsed into {@code Fields}, and is answered by the {@code Api}. Any step
 * may throw a {@code Refusal}. Nothing here logs what was sent.
 *
 * <p>It runs on Jetty's core API: a dozen routes need no framework and no servlets.
 */
@NullMarked
package dev.foreword.app.server;

import org.jspecify.annotations.NullMarked;
