package dev.tadka.platform.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tadka.telemetry.agent.MeasurementKey;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Base64;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** The secret that opens the operator's routes. */
public final class OperatorToken {

    private final String secret;

    OperatorToken(String secret) {
        this.secret = secret;
    }

    public boolean matches(String candidate) {
        return MessageDigest.isEqual(secret.getBytes(UTF_8), candidate.getBytes(UTF_8));
    }

    /** A signature that only a holder of this token can make, fit for a cookie or a URL. */
    public String sign(String message) {
        try {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(bearer().getBytes(UTF_8), "HmacSHA256"));
            return Base64.getUrlEncoder().withoutPadding().encodeToString(mac.doFinal(message.getBytes(UTF_8)));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every JDK has HMAC-SHA256", e);
        }
    }

    MeasurementKey measurementKey() {
        return MeasurementKey.of(secret);
    }

    /** For the client that calls the other services. */
    public String secret() {
        return secret;
    }

    /** The value of the {@code Authorization} header for a call to another service. */
    public String bearer() {
        return "Bearer " + secret;
    }
}
