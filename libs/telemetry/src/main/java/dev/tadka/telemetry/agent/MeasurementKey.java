package dev.tadka.telemetry.agent;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.Optional;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/**
 * The key that opens an agent's readings and a service's metrics, and nothing else. It follows from the operator's
 * token, one way only, so there is no second secret to store, back up or hand to each service.
 */
public final class MeasurementKey {
    private static final String PREFIX = "measure-";
    private static final String ALGORITHM = "HmacSHA256";

    private final String text;

    private MeasurementKey(String text) {
        this.text = text;
    }

    public static MeasurementKey of(String operatorToken) {
        try {
            Mac mac = Mac.getInstance(ALGORITHM);
            mac.init(new SecretKeySpec((PREFIX + operatorToken).getBytes(UTF_8), ALGORITHM));
            return new MeasurementKey(PREFIX + HexFormat.of().formatHex(mac.doFinal("read".getBytes(UTF_8))));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every JDK has HMAC-SHA256", e);
        }
    }

    /** Empty for any other text, such as the operator's token in the key's place. */
    public static Optional<MeasurementKey> parse(String text) {
        return text.matches(PREFIX + "[0-9a-f]{64}") ? Optional.of(new MeasurementKey(text)) : Optional.empty();
    }

    /** The operator's token opens all that the key does, and is recognised without being known. */
    public boolean accepts(String bearer) {
        return is(bearer) || is(of(bearer).text);
    }

    public String text() {
        return text;
    }

    private boolean is(String candidate) {
        return MessageDigest.isEqual(text.getBytes(UTF_8), candidate.getBytes(UTF_8));
    }
}
