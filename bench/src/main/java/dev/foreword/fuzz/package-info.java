/**
 * Any bytes in; a result or a {@link dev.foreword.ForewordException} out. There is one {@link
 * dev.foreword.fuzz.Target} for each parser, for Jazzer and for seeded tests alike.
 */
@NullMarked
package dev.foreword.fuzz;

import org.jspecify.annotations.NullMarked;
