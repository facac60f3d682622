package dev.tadka.telemetry.processes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThreadStatesTest {

    @ParameterizedTest
    @CsvSource({
        "D, false, io_schedule, D", "I, false, cl_sync_io_wait, D", "S, false, request_wait_answer, D",
                "S, false, ptlrpc_set_wait, D",
        "D, false, rpc_wait_bit_killable, D", "I, true, worker_thread, S", "S, false, fuse_dev_do_read, S",
                "S, false, futex_wait, S",
        "D, false, kernel_clone, S", "S, false, 0, S", "R, false, 0, R"
    })
    void aWaitForStorageIsOneWhateverItsLetter(char shown, boolean ofTheKernel, String sleepsIn, char state) {
        assertThat(ThreadStates.of(shown, ofTheKernel, () -> sleepsIn)).isEqualTo(state);
    }

    @Test
    void aThreadThatIsCaughtQueueingStillHasItsSleepPutDownToStorage() {
        ThreadActivity threads = new ThreadActivity();
        threads.add(List.of(new ProcessReading.ThreadReading(1, 0, 0, 'D')), 1);

        assertThat(threads.add(List.of(new ProcessReading.ThreadReading(1, 0.25, 0.5, 'R')), 1))
                .isEqualTo(new ThreadActivity.Interval(0.25, 0.5, 0.25));
    }

    @Test
    void theHeaviestNeighbourIsAllOfOneNameAndNeverTheWorkItself() {
        Neighbours neighbours = new Neighbours();
        neighbours.add(List.of(new Neighbours.Use(1, "old", 900, 0)));
        neighbours.add(List.of(
                new Neighbours.Use(1, "old", 903, 0),
                new Neighbours.Use(2, "cc1", 2, 0),
                new Neighbours.Use(3, "cc1", 2.5, 0),
                new Neighbours.Use(4, "work", 9, 0)));
        neighbours.leaveOut(4);

        assertThat(neighbours.heaviest(Neighbours.Use::cpuSeconds)).contains(new Neighbours.Use(3, "cc1", 4.5, 0));
    }
}
