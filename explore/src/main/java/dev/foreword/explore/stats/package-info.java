/** Text in; its size, lines, words and line lengths out. Start at {@code CorpusStats}. */
@NullMarked
package dev.foreword.explore.stats;

import org.jspecify.annotations.NullMarked;
