package dev.tadka.gateway.access;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PassphraseAttemptsTest {
    private final PassphraseAttempts guesses = new PassphraseAttempts(Duration.ofDays(1));

    @Test
    void oneDevicesGuessesLockOutNoOtherWhateverAddressItClaims() {
        assertThat(allowed(n -> guesses.allow("192.0.2.1", "198.51.100." + n)))
                .isEqualTo(PassphraseAttempts.A_MINUTE_EACH);
        assertThat(guesses.allow("192.0.2.2", "")).isTrue();
    }

    @Test
    void behindAProxyOnThisMachineDevicesAreToldApartByWhatTheProxySaw() {
        assertThat(allowed(n -> guesses.allow("127.0.0.1", "198.51.100." + n + ", 192.0.2.1")))
                .isEqualTo(PassphraseAttempts.A_MINUTE_EACH);
        assertThat(guesses.allow("127.0.0.1", "192.0.2.2")).isTrue();
    }

    @Test
    void manyAddressesTogetherAreLimitedToo() {
        assertThat(allowed(n -> guesses.allow("192.0.2." + n, ""))).isEqualTo(PassphraseAttempts.A_MINUTE_IN_ALL);
    }

    private static long allowed(IntPredicate tries) {
        return IntStream.range(1, 200).filter(tries).count();
    }
}
