package dev.tadka.gateway.corpus;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Modifying;
import org.springframework.data.jpa.repository.NativeQuery;
import org.springframework.transaction.annotation.Transactional;

/** The corrected corpora that were put in service or passed over. Neither kind is taken up again unasked. */
interface HeededCorrections extends JpaRepository<HeededCorrections.HeededCorrection, String> {

    @Entity(name = "heeded_corrections")
    @SuppressWarnings("NullAway.Init")
    final class HeededCorrection {
        @Id
        String corpusId;
    }

    @Transactional
    @Modifying
    @NativeQuery("insert into heeded_corrections values (:corpusId) on conflict do nothing")
    void add(String corpusId);
}
