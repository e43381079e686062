/** Rows of values in; an aligned table, TSV, CSV or JSON out. */
@NullMarked
package dev.foreword.app.output.table;

import org.jspecify.annotations.NullMarked;
