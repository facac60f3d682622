/** Where a caller starts: one client for all the services. */
package dev.tadka.contract.client;
