package dev.foreword.predict.profile;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.foreword.text.token.Language;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.Collection;
import java.util.Set;
import java.util.TreeSet;

/** Forgotten words, known by salted fingerprints alone, since one may be a password. Immutable. */
public final class Forgotten {
  private static final int SALT_BYTES = 16;

  /** Long enough that no other word is caught, and so short that long secrets share each one. */
  private static final int FINGERPRINT_BYTES = 5;

  static final Forgotten NONE = new Forgotten(new byte[SALT_BYTES], Set.of());

  private final byte[] salt;
  private final Set<Long> fingerprints;

  private Forgotten(byte[] salt, Set<Long> fingerprints) {
    this.salt = salt;
    this.fingerprints = fingerprints;
  }

  public int size() {
    return fingerprints.size();
  }

  /** Whether the word is forgotten, or is a possessive or a hyphenated form of one that is. */
  public boolean covers(String word) {
    if (fingerprints.isEmpty()) {
      return false;
    }
    if (holds(word)) {
      return true;
    }
    for (int start = 0, end = 0; end <= word.length(); end++) {
      char next = end < word.length() ? word.charAt(end) : '-';
      if (next == '-' || next == '_' || word.regionMatches(true, end, "'s", 0, 2)) {
        boolean isPart = end - start < word.length();
        if (isPart
            && (holds(word.substring(start, end))
                || (start > 0 && holds(word.substring(0, end))))) {
          return true;
        }
        start = next == '\'' ? start : end + 1;
      }
    }
    return false;
  }

  Forgotten with(Collection<String> words) {
    byte[] newSalt = salt;
    if (fingerprints.isEmpty()) {
      newSalt = new byte[SALT_BYTES];
      new SecureRandom().nextBytes(newSalt);
    }
    Set<Long> more = new TreeSet<>(fingerprints);
    for (String word : words) {
      more.add(fingerprint(newSalt, word));
    }
    return new Forgotten(newSalt, more);
  }

  Forgotten without(Collection<String> words) {
    Set<Long> fewer = new TreeSet<>(fingerprints);
    for (String word : words) {
      fewer.remove(fingerprint(salt, word));
    }
    return new Forgotten(salt, fewer);
  }

  private boolean holds(String word) {
    return fingerprints.contains(fingerprint(salt, word));
  }

  private static long fingerprint(byte[] salt, String word) {
    // A profile serves models of any language, so Turkish's four kinds of i count as one.
    String key = Language.of("en").fold(word.replace('İ', 'i').replace('ı', 'i'));
    try {
      MessageDigest digest = MessageDigest.getInstance("SHA-256");
      digest.update(salt);
      long bits = ByteBuffer.wrap(digest.digest(key.getBytes(UTF_8))).getLong();
      return bits >>> ((Long.BYTES - FINGERPRINT_BYTES) * Byte.SIZE);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java platform has SHA-256.", e);
    }
  }

  void write(ByteArrayOutputStream out) {
    out.writeBytes(salt);
    Records.putNumber(out, fingerprints.size());
    for (long fingerprint : fingerprints) {
      for (int place = FINGERPRINT_BYTES - 1; place >= 0; place--) {
        out.write((int) (fingerprint >>> (place * Byte.SIZE)));
      }
    }
  }

  static Forgotten read(ByteBuffer in) {
    byte[] salt = new byte[SALT_BYTES];
    in.get(salt);
    Set<Long> fingerprints = new TreeSet<>();
    for (int left = Records.getCount(in); left > 0; left--) {
      long fingerprint = 0;
      for (int place = 0; place < FINGERPRINT_BYTES; place++) {
        fingerprint = fingerprint << Byte.SIZE | (in.get() & 0xFF);
      }
      fingerprints.add(fingerprint);
    }
    return new Forgotten(salt, fingerprints);
  }
}
