"""These modules run under Pyodide, in the workers of a site. They take and return plain values, and know no browser."""
