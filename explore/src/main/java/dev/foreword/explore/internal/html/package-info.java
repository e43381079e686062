/**
 * Tables and findings in, one self-contained HTML file out. The templates, style and scripts are
 * resources of this package.
 */
@NullMarked
package dev.foreword.explore.internal.html;

import org.jspecify.annotations.NullMarked;
