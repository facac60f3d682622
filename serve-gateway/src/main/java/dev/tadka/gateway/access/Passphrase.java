package dev.tadka.gateway.access;

import dev.tadka.gateway.storage.Choices;
import java.util.Objects;
import java.util.Optional;
import org.springframework.security.crypto.password.PasswordEncoder;
import org.springframework.security.crypto.password.Pbkdf2PasswordEncoder;
import org.springframework.stereotype.Component;

/** The household's passphrase. There is none until the operator sets one, and only its hash is kept. */
@Component
class Passphrase {
    private static final String CHOICE = "passphrase";

    private final Choices choices;
    private final PasswordEncoder encoder = Pbkdf2PasswordEncoder.defaultsForSpringSecurity_v5_8();

    Passphrase(Choices choices) {
        this.choices = choices;
    }

    Optional<String> hash() {
        return choices.get(CHOICE);
    }

    /** Setting the same one again changes nothing, so it signs nobody out. */
    void set(String passphrase) {
        if (!matches(passphrase)) {
            choices.set(CHOICE, Objects.requireNonNull(encoder.encode(passphrase.strip())));
        }
    }

    boolean matches(String candidate) {
        return hash().filter(hash -> encoder.matches(candidate.strip(), hash)).isPresent();
    }
}
