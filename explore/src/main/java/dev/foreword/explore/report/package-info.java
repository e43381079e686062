/**
 * A corpus in, one HTML file out. Start at {@code Explorer}.
 *
 * <p>Each part of the analysis adds tables and sentences to an {@code Analysis}. {@code Topic}
 * lists the tables, and is all that the page's scripts know of the data.
 */
@NullMarked
package dev.foreword.explore.report;

import org.jspecify.annotations.NullMarked;
