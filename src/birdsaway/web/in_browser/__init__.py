"""The same application inside a browser, under Pyodide: no port, threads or processes."""
