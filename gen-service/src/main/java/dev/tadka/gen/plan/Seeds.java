package dev.tadka.gen.plan;

import com.dynatrace.hash4j.hashing.Hasher64;
import com.dynatrace.hash4j.hashing.Hashing;
import java.util.Random;

/** Draws independent numbers from a dataset's one seed, by name, the same on every machine. */
public record Seeds(long seed) {
    private static final Hasher64 HASHER = Hashing.komihash5_0();

    public long of(String purpose, String name) {
        return HASHER.hashStream()
                .putLong(seed)
                .putString(purpose)
                .putString(name)
                .getAsLong();
    }

    public Random random(String purpose, String name) {
        return new Random(of(purpose, name));
    }
}
