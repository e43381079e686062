/** Text in, a seeded selection of its lines out, in files that replace only earlier samples. */
@NullMarked
package dev.foreword.explore.internal.sample;

import org.jspecify.annotations.NullMarked;
