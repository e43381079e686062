/**
 * The neural part of a model, run in plain Java: text in, a probability for each next word out.
 *
 * <p>A {@link dev.foreword.net.SymbolSink} turns tokens into the rows of a {@link
 * dev.foreword.net.Lexicon}. The {@link dev.foreword.net.Net} steps through them, and a {@link
 * dev.foreword.net.NetReader} remembers where it got to. The {@code neural} module trains the
 * weights. No type here is part of the API.
 */
@NullMarked
package dev.foreword.net;

import org.jspecify.annotations.NullMarked;
