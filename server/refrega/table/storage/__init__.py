"""What is kept on disk: journals, the library, pictures, automatic copies and backup files."""
