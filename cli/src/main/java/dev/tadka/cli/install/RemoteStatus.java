package dev.tadka.cli.install;

import dev.tadka.cli.client.RemoteInstall;
import dev.tadka.cli.client.Services;
import dev.tadka.contract.console.EngineView;
import dev.tadka.contract.console.ServiceDifference.DifferenceCause;
import dev.tadka.contract.install.Service;
import dev.tadka.system.TextTable;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an install on another machine shows of itself through its console. Its processes cannot be seen from here.
 *
 * @param ready whether all six services answer
 * @param service null unless the services are ready
 */
record RemoteStatus(
        boolean ready,
        URI console,
        List<Status.Part> processes,
        @Nullable ServiceState service) {

    static RemoteStatus of(RemoteInstall remote, Services services) {
        // This comes first because a refused token would otherwise look like five services that are down.
        List<EngineView> engines = services.call(tadka -> tadka.console().engines());
        List<Status.Part> parts = new ArrayList<>();
        for (Service service : Service.values()) {
            parts.add(new Status.Part(
                    service.processName(), services.isReady(service) ? "ready" : "not ready", null, null));
        }
        boolean ready = parts.stream().allMatch(part -> part.state().equals("ready"));
        engines.forEach(engine ->
                parts.add(new Status.Part(engine.role(), engine.state().toString(), engine.pid(), null)));
        return new RemoteStatus(ready, remote.console(), parts, ready ? ServiceState.of(services) : null);
    }

    boolean wantsAttention() {
        return service == null || service.has(DifferenceCause.FAULT);
    }

    String asText() {
        TextTable table = new TextTable("Process", "State");
        processes.forEach(part -> table.row(part.name(), part.state()));
        return "%s\n%s\nThe console is at %s/"
                .formatted(
                        table,
                        service == null
                                ? "Tadka is not ready. ./tadka logs, on its own machine, shows why."
                                : service.asText(),
                        console);
    }
}
