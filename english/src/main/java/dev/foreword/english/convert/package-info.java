/**
 * Runs during the build, and is left out of the jar. The CMU Sphinx speech model and WordNet go in;
 * a Foreword model of written English comes out.
 */
@NullMarked
package dev.foreword.english.convert;

import org.jspecify.annotations.NullMarked;
