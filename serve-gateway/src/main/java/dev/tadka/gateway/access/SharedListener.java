package dev.tadka.gateway.access;

import java.net.InetAddress;
import java.util.concurrent.TimeUnit;
import org.apache.catalina.LifecycleException;
import org.apache.catalina.Service;
import org.apache.catalina.connector.Connector;
import org.apache.coyote.http11.Http11NioProtocol;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.tomcat.TomcatWebServer;
import org.springframework.boot.web.server.context.WebServerInitializedEvent;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Listens on the one address of the home network that {@code ./tadka share} chose, beside the gateway's own. After a
 * reboot the machine may get that address late or never, so the gateway starts without it and keeps trying.
 */
@Component
class SharedListener {

    private static final Logger LOG = LoggerFactory.getLogger(SharedListener.class);

    /** Null unless the form is shared. */
    private final @Nullable InetAddress address;
    /** Set only while the listener has yet to open. */
    private @Nullable TomcatWebServer server;

    private boolean failedBefore;

    SharedListener(@Value("${tadka.shared-address:}") String address) {
        this.address = address.isEmpty() ? null : InetAddress.ofLiteral(address);
    }

    @EventListener
    synchronized void start(WebServerInitializedEvent event) {
        server = (TomcatWebServer) event.getWebServer();
        open();
    }

    @EventListener(ContextClosedEvent.class)
    synchronized void giveUp() {
        server = null;
    }

    @Scheduled(fixedDelay = 3, timeUnit = TimeUnit.SECONDS)
    synchronized void open() {
        if (server == null || address == null) {
            return;
        }
        Service service = server.getTomcat().getService();
        Connector own = service.findConnectors()[0];
        InetAddress bound = ((Http11NioProtocol) own.getProtocolHandler()).getAddress();
        if (bound == null
                || bound.isAnyLocalAddress()
                || bound.equals(address)
                || add(service, like(own, address), address)) {
            server = null;
        }
    }

    private boolean add(Service service, Connector shared, InetAddress address) {
        try {
            service.addConnector(shared);
            LOG.info("The form is shared on {}", address.getHostAddress());
            return true;
        } catch (IllegalArgumentException cannotBind) {
            discard(service, shared);
            if (!failedBefore) {
                LOG.warn(
                        "Cannot listen on {} yet, and will keep trying. If this machine's address has changed, run"
                                + " ./tadka share again.",
                        address.getHostAddress());
            }
            failedBefore = true;
            return false;
        }
    }

    private static void discard(Service service, Connector failed) {
        service.removeConnector(failed);
        try {
            failed.destroy();
        } catch (LifecycleException e) {
            LOG.debug("A listener that never opened could not be destroyed", e);
        }
    }

    /** On the same port and threads, and under the same limits. */
    private static Connector like(Connector own, InetAddress address) {
        var model = (Http11NioProtocol) own.getProtocolHandler();
        var protocol = new Http11NioProtocol();
        protocol.setAddress(address);
        protocol.setExecutor(model.getExecutor());
        protocol.setMaxConnections(model.getMaxConnections());
        protocol.setAcceptCount(model.getAcceptCount());
        protocol.setMaxHttpRequestHeaderSize(model.getMaxHttpRequestHeaderSize());
        protocol.setMaxSwallowSize(model.getMaxSwallowSize());
        var shared = new Connector(protocol);
        shared.setPort(own.getLocalPort());
        shared.setMaxPostSize(own.getMaxPostSize());
        shared.setMaxParameterCount(own.getMaxParameterCount());
        // Otherwise the socket stays open through a graceful shutdown, and takes calls that nobody will answer.
        shared.setProperty("bindOnInit", "false");
        shared.setThrowOnFailure(true);
        return shared;
    }
}
