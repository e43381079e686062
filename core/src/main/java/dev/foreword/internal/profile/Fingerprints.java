package dev.foreword.internal.profile;

import dev.foreword.internal.token.Characters;
import dev.foreword.internal.token.Language;
import dev.foreword.internal.token.Tokenizer;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Forgotten words, known by salted fingerprints alone, since one may be a password. Immutable. */
public final class Fingerprints {
  private static final int SALT_BYTES = 16;

  /** Ordinary words do not collide in 40 bits, but a long secret cannot be recovered from them. */
  private static final int FINGERPRINT_BYTES = 5;

  private static final Language ENGLISH = Language.of("en");

  static final Fingerprints NONE = new Fingerprints(new byte[SALT_BYTES], Set.of());

  private final byte[] salt;
  private final Set<Long> fingerprints;

  private Fingerprints(byte[] salt, Set<Long> fingerprints) {
    this.salt = salt;
    this.fingerprints = fingerprints;
  }

  public int size() {
    return fingerprints.size();
  }

  /**
   * Whether the word is forgotten, or a run of its parts is, as in a possessive or a hyphenated
   * form. The ending of {@code don't} makes another word, and is no part.
   */
  boolean covers(String word) {
    for (int start = 0; start < word.length() && !fingerprints.isEmpty(); start++) {
      if (start == 0 || !Characters.isWordPart(word.codePointBefore(start))) {
        for (int end = start + 1;
            end <= Math.min(word.length(), start + Tokenizer.MAX_WORD_LENGTH);
            end++) {
          if (endsPart(word, end)
              && !isClitic(word, start, end)
              && contains(word.substring(start, end))) {
            return true;
          }
        }
      }
    }
    return false;
  }

  private static boolean endsPart(String word, int end) {
    if (end == word.length()) {
      return true;
    }
    return word.charAt(end) == '\''
        ? !word.regionMatches(true, end, "'t", 0, 2)
        : !Characters.isWordPart(word.codePointAt(end));
  }

  /** Whether the part is a clitic, as in {@code it's} or {@code we'll} but not {@code l'école}. */
  private static boolean isClitic(String word, int start, int end) {
    return start > 0 && word.charAt(start - 1) == '\'' && end - start <= 2;
  }

  Fingerprints with(Collection<String> words) {
    byte[] newSalt = salt;
    if (fingerprints.isEmpty()) {
      newSalt = new byte[SALT_BYTES];
      new SecureRandom().nextBytes(newSalt);
    }
    Set<Long> more = new TreeSet<>(fingerprints);
    for (String word : words) {
      more.add(fingerprint(newSalt, word));
    }
    return new Fingerprints(newSalt, more);
  }

  Fingerprints without(Collection<String> words) {
    Set<Long> fewer = new TreeSet<>(fingerprints);
    for (String word : words) {
      fewer.remove(fingerprint(salt, word));
    }
    return new Fingerprints(salt, fewer);
  }

  /** The candidates that are forgotten themselves, each in the first of its spellings. */
  public List<String> among(Stream<String> candidates) {
    Set<Long> unnamed = new HashSet<>(fingerprints);
    List<String> named = new ArrayList<>();
    for (Iterator<String> each = candidates.iterator(); !unnamed.isEmpty() && each.hasNext(); ) {
      String word = each.next();
      if (unnamed.remove(fingerprint(salt, word))) {
        named.add(word);
      }
    }
    return named;
  }

  boolean contains(String word) {
    return fingerprints.contains(fingerprint(salt, word));
  }

  private static long fingerprint(byte[] salt, String word) {
    // A profile serves models of any language, so Turkish's four kinds of i count as one.
    String key = ENGLISH.fold(word.replace('İ', 'i').replace('ı', 'i'));
    return Sha256.first64Bits(salt, key) >>> ((Long.BYTES - FINGERPRINT_BYTES) * Byte.SIZE);
  }

  void write(ByteArrayOutputStream out) {
    out.writeBytes(salt);
    RecordFields.putVarints(out, fingerprints.size());
    for (long fingerprint : fingerprints) {
      for (int place = FINGERPRINT_BYTES - 1; place >= 0; place--) {
        out.write((int) (fingerprint >>> (place * Byte.SIZE)));
      }
    }
  }

  static Fingerprints read(ByteBuffer in) {
    byte[] salt = new byte[SALT_BYTES];
    in.get(salt);
    Set<Long> fingerprints = new TreeSet<>();
    for (int left = RecordFields.getCount(in); left > 0; left--) {
      long fingerprint = 0;
      for (int place = 0; place < FINGERPRINT_BYTES; place++) {
        fingerprint = fingerprint << Byte.SIZE | (in.get() & 0xFF);
      }
      fingerprints.add(fingerprint);
    }
    return new Fingerprints(salt, fingerprints);
  }
}
