package dev.tadka.platform.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;

/** The secret that opens the operator's routes. */
public final class OperatorToken {

    private final String secret;

    OperatorToken(String secret) {
        this.secret = secret;
    }

    public boolean matches(String candidate) {
        return MessageDigest.isEqual(secret.getBytes(UTF_8), candidate.getBytes(UTF_8));
    }

    /** The value of the {@code Authorization} header for a call to another service. */
    public String bearer() {
        return "Bearer " + secret;
    }
}
