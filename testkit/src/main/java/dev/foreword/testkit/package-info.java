/**
 * A real browser for tests. {@link dev.foreword.testkit.Chromium} gives out pages, and {@link
 * dev.foreword.testkit.Axe} lists what makes a page inaccessible.
 */
@NullMarked
package dev.foreword.testkit;

import org.jspecify.annotations.NullMarked;
