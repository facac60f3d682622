/** The one client's transport, and the pages and problems that all routes share. */
package dev.tadka.contract.http;
