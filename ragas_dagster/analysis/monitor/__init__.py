"""What the scored days of traffic show: topics, incidents and gaps in the knowledge base."""
